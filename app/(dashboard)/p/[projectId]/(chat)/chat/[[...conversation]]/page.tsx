export const metadata = { title: "Chat" };

export default function Page() {
  return null;
}
