package swlab.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javafx.event.Event;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Messages;
import swlab.shell.ui.Driver;
import swlab.shell.ui.Monkey;
import swlab.shell.ui.data.DataScreen;

/** An hour of random use at three actions a second, played as fast as it goes. The command is in docs/contributing.md. */
class HeapSoak {
    private static final int ACTIONS_IN_TEN_MINUTES = 10 * 60 * 3;

    @TempDir
    Path home;

    @Test
    void theHeapStaysFlat() {
        List<Long> megabytes = new ArrayList<>();
        try (Driver app = Driver.open(home)) {
            app.run(() -> app.shell().settings().reducedMotion().set(false));
            Monkey monkey = new Monkey(app, 2);
            for (int minutes = 10; minutes <= Integer.getInteger("minutes", 60); minutes += 10) {
                for (int i = 0; i < ACTIONS_IN_TEN_MINUTES; i++) {
                    monkey.act();
                }
                tidy(app);
                // Cancelled jobs and the renderer take a moment to let go.
                for (int i = 0; i < 6; i++) {
                    LockSupport.parkNanos(500_000_000);
                    System.gc();
                }
                megabytes.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
                System.out.println("Live MB after each ten minutes: " + megabytes);
            }
        }
        assertThat(Collections.min(megabytes.subList(megabytes.size() - 2, megabytes.size())))
                .isLessThan(Collections.max(megabytes.subList(0, 2)) + 20);
    }

    /** The same small work on every screen, or a reading would be that of whatever happened to be open or running. */
    private static void tidy(Driver app) {
        app.run(() -> {
            app.shell().openInPlayground(Scenario.EMPTY, Position.START);
            for (String place : List.of("compare", "lessons", "data")) {
                app.scene().getRoot().applyCss();
                ((ButtonBase) app.scene().lookup("#tab-" + place)).fire();
                app.scene().getRoot().applyCss();
                app.shell().screen().view().lookupAll("#cancel").forEach(cancel -> ((ButtonBase) cancel).fire());
            }
            MenuButton samples = (MenuButton) app.scene().lookup("#data-source");
            samples.fireEvent(new Event(MenuButton.ON_SHOWING));
            String first = Messages.of(DataScreen.class).get("sample.flow");
            samples.getItems().stream()
                    .filter(item -> first.equals(item.getText()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        });
        app.scenario("push 1..10").assertNoFault();
    }
}
