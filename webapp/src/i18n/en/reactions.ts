export const reactions = {
  title: "Reactions",
  afterDeal: "With three or four players, reactions wait until the deal is over.",
  names: { hello: "Hello", well_played: "Well played", oops: "Oops", wow: "Wow", thanks: "Thanks" },
};
