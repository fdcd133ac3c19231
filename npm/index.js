// Defines <koi-scratch>. On a server it does nothing.
import "./card-page.js";
import "./koi-scratch.js";
