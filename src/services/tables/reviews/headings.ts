/** What a column of reviews is for, by its heading. The likeliest come first. */
const USUAL = {
  tool: 'tool toolid toolname product productname app model',
  date: 'date reviewdate submitted submittedat submittedon created createdat timestamp datetime day',
  score: 'score rating stars starrating overall overallrating',
  use_case: 'usecase job jobid',
  verified: 'verified isverified verifiedpurchase verifieduser',
  affiliated: 'isaffiliated affiliated',
  reviewer:
    'email emailaddress revieweremail userid reviewerid reviewer username user author reviewername name',
  text: 'text reviewtext review comment comments body feedback',
  id: 'reviewid id',
} as const;

export type ReviewRole = keyof typeof USUAL;

export const REVIEW_ROLES = Object.keys(USUAL) as ReviewRole[];

export function reviewHeadings(role: ReviewRole): string[] {
  return USUAL[role].split(' ');
}
