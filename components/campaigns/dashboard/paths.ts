export const campaignsPath = (projectId: string): string => `/p/${projectId}/campaigns`;

export const campaignPath = (projectId: string, campaignId: string): string =>
  `${campaignsPath(projectId)}/${campaignId}`;
