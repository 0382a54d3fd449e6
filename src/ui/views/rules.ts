/** A method's rules in words, each marked for whose it is. */

export interface Rule {
  text: string;
  /** Ledgerboard's own choice, where the published method is silent or unclear. */
  ours: boolean;
}

export interface RuleSection {
  title: string;
  rules: Rule[];
}

export const given = (text: string): Rule => ({ text, ours: false });
export const ours = (text: string): Rule => ({ text, ours: true });
