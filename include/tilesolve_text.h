/* ---- Reading and writing ---- */
