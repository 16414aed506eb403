export type CoachRequest = never;
export type CoachMessage = never;
