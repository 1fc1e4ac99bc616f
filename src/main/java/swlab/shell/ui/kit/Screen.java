package swlab.shell.ui.kit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** One tab of the window. It is built when first needed, and its view is in the scene only while it is shown. */
public interface Screen {
    Region view();

    /** Its own controls for the top bar. */
    default List<Node> actions() {
        return List.of();
    }

    /** Its keys, which the shortcut sheet lists too. */
    default List<Shortcut> shortcuts() {
        return List.of();
    }

    /** The part of the view at whose bottom notices appear. If it is empty, they appear at the bottom of the window. */
    default Optional<Region> noticeArea() {
        return Optional.empty();
    }

    /** The name of its open file, for the title bar; empty if there is none. */
    default ObservableValue<String> document() {
        return new SimpleStringProperty("");
    }

    default void shown() {}

    default void hidden() {}

    /** Opens a file of its kind. May throw {@link BadInput}. */
    default void open(Path file) {}

    /** Whether the top bar offers Present. */
    default boolean presents() {
        return false;
    }

    /** What Present shows now; empty if there is nothing yet. */
    default Optional<Talk> talk() {
        return Optional.empty();
    }

    /** Hands over the {@link #talk}. A screen that needs a job to make it does so when that is done. */
    default void prepareTalk(Consumer<Optional<Talk>> ready) {
        ready.accept(talk());
    }

    /** Saves what must survive and stops its work: the window is closing, or is rebuilt in another language. */
    default void close() {}
}
