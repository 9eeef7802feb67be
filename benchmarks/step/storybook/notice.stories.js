// With `inline: false`, the docs page shows each story in a frame of its own.
export default {
  title: "Feedback/Notice",
  tags: ["autodocs"],
  parameters: { docs: { story: { inline: false, height: "70px" } } },
  render: ({ text }) => `<p role="status">${text} <button>Dismiss</button></p>`,
};

export const Saved = { args: { text: "Your changes are saved." } };
export const Sent = { args: { text: "The message is on its way." } };
export const Offline = { args: { text: "You are offline." } };
export const Expiring = { args: { text: "Your trial ends in three days." } };
export const Invited = { args: { text: "Two people were invited." } };
export const Archived = { args: { text: "The project is archived." } };
export const Copied = { args: { text: "The link is copied." } };
export const Updated = { args: { text: "A new version is ready." } };
export const Paused = { args: { text: "Syncing is paused." } };
export const Exported = { args: { text: "The export is ready." } };
