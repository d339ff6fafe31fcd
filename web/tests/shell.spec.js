import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

test("pages have real addresses, and the back button goes back", async ({ open }) => {
  const visitor = await open("desktop", "/practice");
  const { page } = visitor;
  await expect(visitor.heading("Practice")).toBeVisible();
  await visitor.inspect("practice");
  await visitor.press(page.getByRole("navigation").getByRole("link", { name: "Play" }));
  await expect(page).toHaveURL("/");
  await expect(visitor.heading("Practice")).toBeHidden();
  await page.goBack();
  await expect(page).toHaveTitle("Practice · Ninefold");
  await expect(visitor.heading("Practice")).toBeVisible();
});
