package swlab.shell.ui.present;

import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import swlab.engine.playback.Position;
import swlab.engine.text.Messages;
import swlab.feature.lesson.slides.RoomQuestion;
import swlab.shell.ui.player.Player;

/** Ask the room: one click asks about the next operation, and the next click plays it and answers. */
final class RoomAsking {
    private static final Messages TEXT = Messages.of(RoomAsking.class);

    /** @param hidesResult for a value from the room, which has been played before anyone could ask */
    private record Asked(RoomQuestion words, Position answeredAt, boolean open, boolean hidesResult) {}

    private static final Asked NOTHING = new Asked(new RoomQuestion("", ""), Position.START, false, false);

    private final Player player;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final ObjectProperty<Asked> asked = new SimpleObjectProperty<>(NOTHING);
    private final ObservableValue<String> caption;

    RoomAsking(Player player) {
        this.player = player;
        caption = Bindings.createStringBinding(this::words, player.caption(), player.frame(), player.options(), asked);
        on.addListener((property, old, now) -> forget());
        asked.addListener((property, old, now) -> {
            if (old.hidesResult() != now.hidesResult()) {
                player.options().set(player.options().get().withHideResult(now.hidesResult()));
            }
        });
    }

    BooleanProperty on() {
        return on;
    }

    ObservableValue<Boolean> isOpen() {
        return asked.map(Asked::open);
    }

    /** The open question, or else the player's caption with the answer before it. */
    ObservableValue<String> caption() {
        return caption;
    }

    /** Takes a click forward, and says whether that has used it up. */
    boolean takesClick() {
        Asked now = asked.get();
        if (now.hidesResult()) {
            player.pause();
            forget();
            return true;
        }
        if (now.open()) {
            asked.set(new Asked(now.words(), now.answeredAt(), false, false));
            return false;
        }
        if (!on.get() || player.atEnd() || player.position().step() > 0) {
            return false;
        }
        player.pause();
        int next = player.position().done() + 1;
        RoomQuestion question = RoomQuestion.before(
                player.playback().get(),
                next,
                player.lane().get(),
                player.options().get());
        asked.set(new Asked(question, Position.after(next), true, false));
        return true;
    }

    void askAboutCalledOutValue() {
        asked.set(
                on.get() ? new Asked(new RoomQuestion(TEXT.get("question"), ""), Position.START, true, true) : NOTHING);
    }

    /** Says whether a question was open. */
    boolean forget() {
        boolean open = asked.get().open();
        asked.set(NOTHING);
        return open;
    }

    private String words() {
        Asked now = asked.get();
        if (now.open()) {
            return now.words().question();
        }
        // A caption would tell the result that a lesson's question hides.
        String caption =
                player.options().get().hideResult() ? "" : player.caption().get();
        return player.frame().get().position().equals(now.answeredAt())
                ? (now.words().answer() + " " + caption).strip()
                : caption;
    }
}
