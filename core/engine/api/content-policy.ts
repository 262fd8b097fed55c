/** The window's own files and its engine, nothing else. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** What every host sends with the window's files. */
export const POLICY_HEADERS = {
  'Content-Security-Policy': CONTENT_POLICY,
  'Permissions-Policy': 'hid=(), serial=(), usb=()',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  // A browser would look up the hosts that the manual links to before anyone clicks.
  'X-DNS-Prefetch-Control': 'off',
};
