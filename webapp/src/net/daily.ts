export type DailyRequest = never;
export type DailyMessage = never;
