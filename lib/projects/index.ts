export { byObjectId, projectOperation, type ProjectLocator } from "./access";
export { addDefaultProject, findProject, lookUpProject } from "./membership";
export { describeUpload, readUpload, receiveUpload } from "./uploads";

export { createProject } from "./operations/create-project";
export { createUpload } from "./operations/create-upload";
export { getProject } from "./operations/get-project";
export { listMembers } from "./operations/list-members";
export { listProjects } from "./operations/list-projects";
export { renameProject } from "./operations/rename-project";
