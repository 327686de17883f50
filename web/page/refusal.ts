/** Bad input, and not a bug. Its message is a sentence for the player. */
export class Refusal extends Error {}
