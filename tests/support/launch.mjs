/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };
