name: TFS 1.0 style
settings:
  rules: tfs
world:
  towns:
    all: [{id: 1, name: Reedby, temple: [101, 101, 7]}]
