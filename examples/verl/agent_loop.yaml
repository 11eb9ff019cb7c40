- name: rideway
  _target_: rideway_gym.trainers.verl.RideWayLoop
  env: {}  # options of gym.make, such as tasks or lambda_turn
  wrapper: rideway_gym.wrappers:PartialCredit
