# Each labelled case of ../shared/health that kube-vitals gets otherwise. A case that starts or stops
# missing fails test_health_scores.py, so that no score can fall unseen.

cases.jsonl:
  false green: [case-286, case-307, case-312, case-317]
  false alarm: [case-26, case-223, case-225]
  differs: [case-18, case-19, case-20, case-32, case-125, case-130, case-131, case-158, case-159,
    case-165, case-236, case-252, case-279, case-281, case-282, case-289,
    case-311, case-316, case-330, case-369, case-375, case-382, case-385, case-401, case-422,
    case-424]
# Of the kinds that a gate judges. Case 61 is a pod that is ready, over an hour after the one restart
# of one of its containers: nobody must act on that, and no gate should wait for it.
workloads.jsonl:
  false green: [case-61]
  differs: [case-6, case-36, case-39, case-52]
more-cases.jsonl:
  differs: [case-25, case-26, case-27, case-28, case-29, case-36, case-37, case-40, case-77,
    case-134, case-167, case-170]
