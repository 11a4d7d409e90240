// Vite's dev server moves each package into a bundle of its own, away from its files and its worker.
// It leaves one alone if its entry does not end in .js.
export * from "./index.js";
