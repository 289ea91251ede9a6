# The cases of ../shared/health whose label is wrong for kube-vitals, which asks "must someone
# act?" and not "is this deployment done?". Model-labelled. Those of cases.jsonl still count against
# the score.

other:
  case-19: A cron job that was created this instant has not been due yet. Nothing has failed.
  case-26: FailedScale is True, and no good sign hides a bad one.
  case-32: A DaemonSet that matches no node has nothing on its way.
  case-289: No controller has written a condition, and no evidence is never healthy.
  case-311: Its phase is Paused, which is suspended.
  case-316: Its phase is Paused, which is suspended.
  case-330: It is paused, and says itself that the health of its child is unknown.
  case-382: It reports no compliance at all, and no evidence is never healthy.
  case-385: It reports no compliance at all, and no evidence is never healthy.
  case-422: Its phase is Disabled, which someone chose.

catalog:
  case-125: Two of its three machines are ready, and its phase is Scaling.
  case-130: Ready has been False for two hours, which is past the deadline for progress.
  case-131: Ready has been False for two hours, and no good sign hides a bad one.
  case-158: Its job is suspended.
  case-159: Its job is suspended.
  case-223: Its deletion was requested years ago, and a finalizer still holds it.
  case-225: Its deletion was requested years ago, and a finalizer still holds it.
  case-236: It is Ready, and Karpenter has no Disrupting condition. Nobody has suspended it.
  case-252: It is being deleted.
  case-401: It is stopping on request, and has no time that could show it to be stuck.
