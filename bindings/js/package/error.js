export class SenetError extends Error {
  name = "SenetError";
}
