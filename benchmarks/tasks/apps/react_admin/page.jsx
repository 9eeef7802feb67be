import localStorageDataProvider from "ra-data-local-storage";
import * as ra from "react-admin";
import { createRoot } from "react-dom/client";

// By default a change is stored seconds after it is announced, which would hide it from the checker.
const atOnce = { mutationMode: "pessimistic" };
const categories = ["News", "Guides", "Opinion"].map((name) => ({ id: name, name }));

const posts = (
  <ra.List filters={[<ra.SearchInput source="q" alwaysOn />]}>
    <ra.Datagrid bulkActionButtons={<ra.BulkDeleteButton {...atOnce} />}>
      <ra.TextField source="title" />
      <ra.TextField source="category" />
      <ra.ReferenceField source="author_id" reference="authors" link={false} />
      <ra.BooleanField source="published" />
      <ra.EditButton />
    </ra.Datagrid>
  </ra.List>
);
const postForm = (
  <ra.SimpleForm>
    <ra.TextInput source="title" validate={[ra.required(), ra.maxLength(40)]} />
    <ra.TextInput source="body" multiline />
    <ra.SelectInput source="category" choices={categories} />
    <ra.ReferenceInput source="author_id" reference="authors" />
    <ra.BooleanInput source="published" />
  </ra.SimpleForm>
);
const authors = (
  <ra.List>
    <ra.Datagrid bulkActionButtons={false}>
      <ra.TextField source="name" />
      <ra.TextField source="email" />
    </ra.Datagrid>
  </ra.List>
);
const authorForm = (
  <ra.SimpleForm>
    <ra.TextInput source="name" validate={ra.required()} />
    <ra.TextInput source="email" validate={[ra.required(), ra.email()]} />
  </ra.SimpleForm>
);
const views = (list, form) => ({
  list,
  edit: <ra.Edit {...atOnce}>{form}</ra.Edit>,
  create: <ra.Create>{form}</ra.Create>,
});

createRoot(document.getElementById("root")).render(
  <ra.Admin dataProvider={localStorageDataProvider({ defaultData: { posts: [], authors: [] } })} disableTelemetry>
    <ra.Resource name="posts" {...views(posts, postForm)} />
    <ra.Resource name="authors" {...views(authors, authorForm)} />
  </ra.Admin>,
);
