# Put one in a legend's list, beside the ground.

protection zone:
  extends: base zone
  protection_zone: true
