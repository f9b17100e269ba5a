export { callFromCard } from "./agent/card-call";
export { startTurn } from "./agent/start-turn";
export { openToolbox, type Toolbox } from "./agent/toolbox";
export { findConversation } from "./store/conversations";
export { cancelTurn } from "./store/end-turn";
export { followConversation, followTurn, type StoredEvent } from "./store/follow";

export { answerApproval } from "./operations/answer-approval";
export { deleteConversation } from "./operations/delete-conversation";
export { exportConversation } from "./operations/export-conversation";
export { getConversation } from "./operations/get-conversation";
export { listConversations } from "./operations/list-conversations";
export { noteCardContext } from "./operations/note-card-context";
export { renameConversation } from "./operations/rename-conversation";
