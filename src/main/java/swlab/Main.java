package swlab;

import swlab.shell.cli.Console;
import swlab.shell.cli.Swlab;
import swlab.shell.ui.Launcher;

/** The entry point. It does not extend Application, so the jar starts from the class path and commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT only paints exports. It must not ask for a display, or fight JavaFX for the main thread on macOS.
        System.setProperty("java.awt.headless", "true");
        System.exit(Swlab.run(Console.system(), Launcher::open, arguments));
    }
}
