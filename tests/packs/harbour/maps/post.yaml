# In the temple, beside the western locker.
place:
  - {at: [96, 101, 7], prefab: mailbox}
