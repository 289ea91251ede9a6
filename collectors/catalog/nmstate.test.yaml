# Invented objects, model-labelled.
base: {apiVersion: nmstate.io/v1, kind: NodeNetworkConfigurationPolicy}
cases:
  - {object: {conditions: {Available: True, Degraded: False}}, is: healthy Configured}
  - {object: {conditions: {Available: False NoMatchingNode, Degraded: False}}, is: suspended NoMatchingNode}
  - {object: {conditions: {Available: False FailedToConfigure, Degraded: True}}, is: degraded ConfigureFailed}
  - {object: {apiVersion: nmstate.io/v1beta1, kind: NodeNetworkState, status: {currentState: {}}}, is: unknown NotReported}
  - story: it is rolled out, and a later edit fails
    object: {conditions: {Available: Unknown ConfigurationProgressing, Degraded: Unknown, Progressing: True}}
    is: progressing Configuring
    then:
      - {at: 40m, object: {conditions: {Available: True, Degraded: False, Progressing: False}}, is: healthy}
      - {at: 1d, object: {conditions: {Available: False FailedToConfigure, Degraded: True}}, opens: warning ConfigureFailed}
