package swlab.shell.ui.player;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import org.jspecify.annotations.Nullable;
import swlab.engine.playback.Frame;
import swlab.engine.playback.Playback;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Job;

/** Steps through a scenario's playback. */
public final class Player extends Stepper<Frame> {
    private final ObjectProperty<Playback> playback = new SimpleObjectProperty<>();

    public Player(App app, Playback run) {
        this(Metronome.onScreen(), app.settings().reducedMotion(), new Job(app), run);
    }

    Player(Metronome metronome, ObservableBooleanValue reducedMotion, @Nullable Job seeking, Playback run) {
        super(metronome, reducedMotion, seeking, run);
        playback.set(run);
        playable()
                .addListener((property, old, now) -> playback.set(frame().get().playback()));
    }

    /** Changes after {@link #frame} has. */
    public ReadOnlyObjectProperty<Playback> playback() {
        return playback;
    }
}
