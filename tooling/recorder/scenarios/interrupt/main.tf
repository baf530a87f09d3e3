resource "terraform_data" "network" {
  provisioner "local-exec" {
    command = "sleep 0.3"
  }
}

resource "terraform_data" "cluster" {
  input = terraform_data.network.id

  provisioner "local-exec" {
    command = "echo waiting for nodes; exec sleep 60"
  }
}

resource "terraform_data" "app" {
  input = terraform_data.cluster.id

  provisioner "local-exec" {
    command = "sleep 0.3"
  }
}
