package swlab;

import swlab.engine.text.BadInput;
import swlab.shell.cli.Console;
import swlab.shell.cli.Swlab;
import swlab.shell.ui.Launcher;

/** The entry point. It does not extend Application, so the jar starts from the class path and commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT only paints exports. It must not ask for a display, or fight JavaFX for the main thread on macOS.
        System.setProperty("java.awt.headless", "true");
        System.exit(arguments.length == 0 ? openWindow() : Swlab.run(Console.system(), Launcher::open, arguments));
    }

    /** With nothing to parse, setting up the parser would only delay the window. */
    private static int openWindow() {
        try {
            Launcher.open(null, null);
            return 0;
        } catch (BadInput e) {
            Console.system().err().println("swlab: " + e.describe());
            return 2;
        }
    }
}
