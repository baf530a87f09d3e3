packages:
  - apps/*
  - packages/*
  - tooling/*

allowBuilds:
  esbuild: true
  protobufjs: false
