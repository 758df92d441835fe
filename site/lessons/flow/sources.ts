// The library's own files, as text, for the code panels.
import flow from '../../../src/kernels/flow.ts?raw';
import dialFlood from '../../../src/kernels/dial-flood.ts?raw';
import nextStep from '../../../src/kernels/next-step.ts?raw';
import flowField from '../../../src/queries/flow-field.ts?raw';

export const FLOW_SOURCES = {
  flow: { path: 'src/kernels/flow.ts', text: flow },
  flowField: { path: 'src/queries/flow-field.ts', text: flowField },
  dialFlood: { path: 'src/kernels/dial-flood.ts', text: dialFlood },
  nextStep: { path: 'src/kernels/next-step.ts', text: nextStep },
};
