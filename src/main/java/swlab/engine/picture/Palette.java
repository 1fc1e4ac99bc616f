package swlab.engine.picture;

import java.util.Locale;

/** A theme's colours, as 0xRRGGBB. Each role has an ink for text and borders, and a tint to fill behind that ink. */
public enum Palette {
    LIGHT(0xFFFFFF),
    DARK(0x0D1117),
    CONTRAST(0x000000);

    private final int paper;

    Palette(int paper) {
        this.paper = paper;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int paper() {
        return paper;
    }

    public int ink(Role role) {
        return switch (role) {
            case PLAIN, WORK -> pick(0x1F2328, 0xE6EDF3, 0xFFFFFF);
            case MUTED -> pick(0x5F6873, 0x9AA4AF, 0xD0D0D0);
            case RULE -> pick(0xD0D7DE, 0x363D47, 0x8A8A8A);
            case OLDER -> pick(0x0A58AD, 0x79C0FF, 0x8FD3FF);
            case NEWER -> pick(0xA34700, 0xFFB066, 0xFFC278);
            case ANSWER -> pick(0x14702F, 0x62DB7C, 0x7DFF9B);
            case WRONG -> pick(0xBB1626, 0xFF9088, 0xFFA8A8);
            case COIN -> pick(0x6B4A00, 0x3D2C00, 0x000000);
            case MIDDLE -> pick(0x6E3BC2, 0xD2A8FF, 0xE3C2FF);
            case EXTRA -> pick(0x056A70, 0x5FD9DF, 0x7DF9FF);
        };
    }

    public int tint(Role role) {
        return switch (role) {
            case PLAIN, MUTED, RULE -> pick(0xF3F5F7, 0x1A2029, 0x161616);
            case OLDER -> pick(0xDCEAFF, 0x112B4C, 0x001C38);
            case NEWER -> pick(0xFFE9CF, 0x3F2510, 0x331A00);
            case ANSWER -> pick(0xDAFBE1, 0x11331D, 0x00280D);
            case WRONG -> pick(0xFFE5E5, 0x45181B, 0x3A0000);
            case COIN -> pick(0xFFD33D, 0xF2C335, 0xFFE600);
            case WORK -> pick(0xFFF3C4, 0x3B3412, 0x2E2A00);
            case MIDDLE -> pick(0xEFE5FF, 0x2F2050, 0x23003F);
            case EXTRA -> pick(0xD6F6F7, 0x0D3336, 0x00292C);
        };
    }

    public static String hex(int colour) {
        return String.format(Locale.ROOT, "#%06x", colour);
    }

    private int pick(int light, int dark, int contrast) {
        return this == LIGHT ? light : this == DARK ? dark : contrast;
    }
}
