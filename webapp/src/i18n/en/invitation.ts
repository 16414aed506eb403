export const invitation = {
  title: "Invite friends by code or link",
  link: "Invitation link",
  share: "Send an invitation",
  message: (code: string) => `Come and play Sedma! Table code: ${code}`,
  copy: "Copy",
  copied: "Link copied",
  copyYourself: "The link is selected: copy it from there.",
  preparing: "Preparing…",
};
