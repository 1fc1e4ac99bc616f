package swlab.shell.ui.kit;

import java.nio.file.Path;
import java.util.Random;
import javafx.scene.layout.Region;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.BadInput;
import swlab.feature.code.Submission;
import swlab.feature.files.Storage;

/** What a screen may ask of the window around it. Call it on the FX thread. */
public interface App {
    /** A button on a notice. */
    record Offer(String label, Runnable action) {}

    Settings settings();

    /** The folder for whatever must survive a restart. */
    Path home();

    /** Writes into that folder. The window tells the user if it cannot. */
    default Storage storage() {
        return settings().storage();
    }

    FileDialogs files();

    /** For values and shuffles that should differ each time. Tests seed it. */
    Random random();

    /** Shows good news in a notice that goes away by itself. */
    void tell(String message, Offer... offers);

    /** Shows why something was not done. The notice stays until it is dismissed or the user does something else. */
    void complain(BadInput complaint, Offer... offers);

    /** Shows a report of a bug in the app, which the user can copy. It is safe on any thread. */
    void fault(Throwable error);

    /** Shows a dialog inside the window, and returns what closes it. Esc closes it too. */
    Runnable showSheet(String title, Region content);

    /** Opens a scenario, a lesson, a folder of lessons or a data file on the screen that suits it. */
    void open(Path file);

    /** Opens a scenario in the playground, which keeps the work that this replaces and offers a way back. */
    void openInPlayground(Scenario scenario, Position position);

    Scenario playgroundScenario();

    /** Opens Compare on one of its ready-made questions. */
    void openBenchmark(String preset);

    /** Opens a lesson of the bundled course. The id is its file name without the ending. */
    void openLesson(String id);

    /** Puts code in the editor of Your code, without running it. The draft that it replaces is kept. */
    void editCode(Submission code);

    /** Shows a talk on the whole screen, until the user leaves it. */
    void present(Talk talk);

    /** Runs an action, and shows its complaint if it has one. */
    default void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInput complaint) {
            complain(complaint);
        }
    }
}
