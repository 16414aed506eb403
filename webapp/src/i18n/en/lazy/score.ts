export const scoreSheet = {
  deal: "Deal",
  inPlay: "In play.",
  cutShort: "Not played to its end.",
  unloaded: "The earlier deals could not be loaded.",
};
