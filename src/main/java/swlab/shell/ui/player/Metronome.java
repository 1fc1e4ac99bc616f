package swlab.shell.ui.player;

import javafx.animation.PauseTransition;

/** Times the beats of a player. Tests beat it by hand. */
interface Metronome {
    /** Runs something once after a delay, in place of whatever was due. */
    void after(double millis, Runnable beat);

    void stop();

    static Metronome onScreen() {
        PauseTransition pause = new PauseTransition();
        return new Metronome() {
            @Override
            public void after(double millis, Runnable beat) {
                pause.stop();
                pause.setDuration(javafx.util.Duration.millis(millis));
                pause.setOnFinished(event -> beat.run());
                pause.playFromStart();
            }

            @Override
            public void stop() {
                pause.stop();
            }
        };
    }
}
