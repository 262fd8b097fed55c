import './host/no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { shareHistoryWithBrowser } from './shell/browser-history.ts';
import { startSession } from './shell/session.ts';
import { keepTitle } from './shell/title.ts';
import { Rescue } from './ui/Rescue.tsx';
import { keepClicksSteady } from './ui/steady-clicks.ts';

keepClicksSteady();
shareHistoryWithBrowser();
startSession();
keepTitle();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Rescue title="Verbscope cannot draw its window">
      <App />
    </Rescue>
  </StrictMode>,
);
