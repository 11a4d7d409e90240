/** Where each of the package's files is, by name. ../build.sh writes the module. */
export const FILES: Record<string, () => URL>;
