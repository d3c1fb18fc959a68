// Little tunes, made on the spot: a waveform, the seconds per note, and the notes in hertz.

import { audio as speaker } from "./preferences.js";

const TUNES = {
  yours: ["triangle", 0.13, 523, 659, 784, 0, 1047],
  turn: ["sine", 0.12, 523, 784],
  dice: ["square", 0.035, 190, 0, 260, 0, 150, 0, 220],
  card: ["triangle", 0.06, 880, 660],
  kill: ["sawtooth", 0.07, 392, 294, 196, 587],
  death: ["triangle", 0.28, 233, 220, 208, 147],
  fanfare: ["triangle", 0.15, 392, 523, 659, 784, 0, 659, 1047],
};

export function play(name) {
  const audio = speaker();
  audio.resume();
  const [type, seconds, ...notes] = TUNES[name];
  notes.forEach((frequency, index) => {
    if (!frequency) return;
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 1.8);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 2);
  });
}

// Only a voice on this machine will do, as the others send the text to their makers.
const ownVoice = () =>
  window.speechSynthesis
    ?.getVoices()
    .find(
      ({ lang, localService }) => localService && lang.startsWith(document.documentElement.lang),
    );

ownVoice(); // The first call starts the browser loading them.

export function speak(text) {
  const voice = ownVoice();
  if (!voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}
