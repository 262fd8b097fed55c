import './host/no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { Rescue } from './frame/Rescue.tsx';
import { keepTitle } from './host/title.ts';
import { startSession } from './state/session.ts';
import { keepClicksSteady } from './ui/steady-clicks.ts';

keepClicksSteady();
startSession();
keepTitle();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Rescue title="Verbscope cannot draw its window">
      <App />
    </Rescue>
  </StrictMode>,
);
