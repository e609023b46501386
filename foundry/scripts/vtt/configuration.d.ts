/** What the module adds to Foundry's types. */

export {};

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "riposta.positions": string;
    "riposta.tactics": boolean;
    "riposta.journal": string;
  }

  /** Each holds JSON as text, which Foundry neither merges nor splits at dots. */
  interface FlagConfig {
    Combat: { riposta: { roster: string | null; snapshot: string | null } };
    ChatMessage: { riposta: { card: string; undone: boolean } };
  }
}
