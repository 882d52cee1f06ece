import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SettingsScene } from '../../src/launcher/settings-scene.js';
import { runStage } from '../../src/ui/run-stage.js';
import { testStorage } from '../support/storage.js';

// A screen whose opening lasts until the named file exists. It says when a key has reached the process.
runStage({ mute: true }, testStorage(), async (stage) => {
  stage.push(new SettingsScene(stage));
  const noticeKeys = (bytes) => String(bytes).includes('?') && stage.toast('A key has come');
  process.stdin.on('data', noticeKeys);
  while (!existsSync(process.argv[2])) await sleep(10);
  stage.openDialog({
    title: 'Opened',
    actions: [{ label: 'Answer', key: '?', run: () => stage.toast('Answered') }],
  });
});
