# Generates the API's TypeScript. The paths are from the repository's root, where `npm run generate` runs.
version: v2
clean: true
inputs:
  - directory: api-grpc/proto
plugins:
  - local: protoc-gen-es
    out: examples/typescript/generated
    opt:
      - target=ts
      - import_extension=js
