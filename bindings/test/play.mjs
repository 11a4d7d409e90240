/** Has an engine play both sides of a game with throws of 1 to 4, and returns the last position. */
export async function play(ai, position = "start") {
  for (let sticks = 1; !position.includes("-"); sticks = (sticks * 48271) % 2147483647) {
    const thrown = 1 + (sticks % 4);
    position = await ai.after(position, `${thrown}:${await ai.best(position, thrown)}`);
  }
  return position;
}
