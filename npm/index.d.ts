import "./koi-scratch-types.js";
