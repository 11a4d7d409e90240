/** Go's own loader, which takes `scope` for the global object. ../build.sh writes the module. */
export function newGo(scope: object): {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  exit(status: number): void;
};
