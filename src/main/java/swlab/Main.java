package swlab;

import swlab.cli.Console;
import swlab.cli.Swlab;
import swlab.text.BadInput;
import swlab.ui.Launcher;

/** The entry point. It does not extend Application, so the jar starts from the class path and commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(arguments.length == 0 ? openWindow() : Swlab.run(Console.system(), Launcher::open, arguments));
    }

    /** With nothing to parse, setting up the parser would only delay the window. */
    private static int openWindow() {
        try {
            Launcher.open(null, null);
            return 0;
        } catch (BadInput e) {
            Console console = Console.system();
            console.err().println("swlab: " + e.describe());
            console.err().flush();
            return 2;
        }
    }
}
