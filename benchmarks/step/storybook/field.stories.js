export default { title: "Forms/Field", render: () => "<label>Name <input></label>" };

export const Empty = {};
