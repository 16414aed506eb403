export const privacy = {
  title: "Privacy",
  kept: "What Sedma keeps",
  summary: "Your Telegram id, name, username and language, and your games. All of it expires.",
  policy: "Privacy policy",
  listed: "Show me there",
  listedHint: "Your name with your rating and daily score, and while you search for a match.",
  data: "Your data",
  downloadHint: "One JSON file with your profile, settings, matches, people and groups.",
  download: "Download my data",
  tooOften: "You have just downloaded it several times. Try again in ten minutes.",
};
