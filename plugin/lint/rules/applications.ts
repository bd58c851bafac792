export const APPLICATIONS = {};
