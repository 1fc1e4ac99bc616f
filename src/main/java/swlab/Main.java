package swlab;

import swlab.shell.cli.Console;
import swlab.shell.cli.Swlab;
import swlab.shell.ui.Launcher;

/** The entry point. It does not extend Application, so the jar starts from the class path and commands need no display. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Swlab.run(Console.system(), Launcher::open, arguments));
    }
}
